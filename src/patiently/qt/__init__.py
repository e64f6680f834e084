"""The window: it shows a session, and passes input to it. No other package imports Qt."""

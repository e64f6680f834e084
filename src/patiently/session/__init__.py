"""The running program, without Qt. `Session` is the way in; a front end shows it."""

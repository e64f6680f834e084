"""What a screen reader finds and hears."""

"""Games that gather whole suits in the columns: their solver and their hints."""

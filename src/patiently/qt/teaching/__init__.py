"""The first lesson in each game, and the rule of the pile under the pointer."""

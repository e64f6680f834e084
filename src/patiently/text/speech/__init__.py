"""The table and its moves, told to someone who cannot see them. No face-down card is named.

Sentences hold cards as labels, which are short enough to show. `words.spell_out` spells them out.
"""

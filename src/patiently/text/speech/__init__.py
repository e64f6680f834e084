"""The table and its moves in words, for screen readers. No face-down card is named.

Sentences hold cards as labels, which are short enough to show. `words.spell_out` spells them out.
"""

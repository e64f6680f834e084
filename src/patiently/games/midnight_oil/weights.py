"""The chance of winning Midnight Oil by shuffling now.

Fewer cards are not always better. Outside Easy Mode cards of one suit block each other, so suits
left level with one another come out more often; and a card or two over makes one more fan.

With n cards left, of which two picked at random share a suit with chance q, the log of the odds is

    (a0, a1 or a2, by n % 3) + b n + c sqrt(n) + d q + e n q

Each row is a logistic regression on the player's own search of random shuffles, of 700 sets of
foundations. The rows for two shuffles were fitted with those for one in place.
"""

# By Easy Mode, the shuffles left and the draws left: a0, a1, a2, b, c, d, e.
ODDS = {
    ("off", 1, 0): (1.431, 1.759, 1.649, 0.04, -0.624, -1.009, -0.154),
    ("off", 1, 1): (2.664, 2.955, 2.906, 0.008, -0.365, -0.698, -0.153),
    ("off", 2, 0): (2.349, 2.485, 2.497, 0.028, -0.507, -1.19, -0.152),
    ("off", 2, 1): (5.449, 5.598, 5.595, 0.032, -0.7, -1.382, -0.17),
    ("on", 1, 0): (-1.709, -1.507, -1.572, 0.008, 0.26, 7.246, -0.264),
    ("on", 1, 1): (5.011, 5.214, 5.167, 0.067, -0.94, 5.037, -0.188),
    ("on", 2, 0): (2.295, 2.459, 2.406, 0.041, -0.429, 6.571, -0.204),
    ("on", 2, 1): (14.818, 14.984, 14.946, 0.132, -2.659, 1.067, -0.033),
}

"""The weights of Klondike's policy: a row for each feature, and a column for each kind of move.

They were learnt by policy gradient from half a million random deals at each draw, with 100 standing
for a factor of e in the odds of choosing a move. The kinds are: an anchor moved off a face-down
card, an anchor sent home, a whole column moved, a card from the talon built, one sent home, and a
built card sent home.
"""

# fmt: off
_DRAW_ONE = (
    (  132,  205, -172,  -84,  -33,  -32),  # the move itself
    (  543,  282,    0,    0,    0,    0),  # face-down cards under it
    (   -6,  -37,  -30,    0,  -23,   -8),  # its rank, from 0
    (  537,   26,    0,  251,   34, -231),  # it is a king
    (  -13,  -29,   11,   -5, -101,  -67),  # twice its rank, less the other colour's cards at home
    (  292,    0,  -65, -487,    0,    0),  # it is safe at home
    (   20,    0,  -79,    0,    0,    0),  # a card is taken back from a foundation to hold it
    (    0,  235,  246,  154,  240,  298),  # it frees an anchor
    (    0,  122,  191,  266,  188,  258),  # the longest column so freed
    (    0,  112,  104,  213,  311,  385),  # it leaves an anchor one step from free
    (    0,  193,  189,  230,  234,  262),  # the longest such column
    (  197,  159,  247,  425,  283,  298),  # it is a step towards a more distant anchor
    ( -134,  -97, -304, -108,    0,   12),  # the longest column whose anchor is no longer free
    ( -162, -115, -334, -141, -381, -112),  # the longest column whose anchor loses its way out
    ( -121,    1,  -66,   78, -123,   53),  # another anchor could move, and still can
    (  -38,   63,  297, -364, -215,  191),  # it leaves a space, and a king is an anchor
    (  -64,   61,   27, -368,   26, -299),  # it leaves a space, and a king is within reach
    ( -108, -216, -349,  -78, -132,   60),  # the spaces that it leaves
    (  -63,    0, -293, -347,    0,    0),  # it takes the last place that its twin could use
    (  341,  431, -399, -215, -189,  597),  # a rival (its twin, or another king) is an anchor
    ( -262, -107, -637, -523, -168,  121),  # buried rivals
    (  -34,  422,   61,  585,  537,  420),  # a rival is in the talon
    (   30,  163,  380,  304,  304, -113),  # its twin is face up in the columns
    ( -343,  219, -379,  177, -615,  150),  # a card that has nothing else to lie on is an anchor
    (   36,    1, -173, -332,  -74, -472),  # buried cards that have nothing else to lie on
    ( -320, -192, -183,  -63, -474, -128),  # such a card is in the talon
    (   59,  282,  -89,   45, -379,  -78),  # the next of its suit is buried
    (  201,    0, -491,  386,    0,    0),  # it covers a card that could go home
    (  -80,   77,  181,   60,   86,  373),  # the gain in cards that can be built from the talon
    (  -98,  195,  144,  839,  562,  365),  # the gain in cards that can go home
    (    0,    0,    0,    0,    0,    0),  # it lets a safe card go home
    (    0,    0,    0,  -31,    3,    0),  # the talon's cards after it
    (    0,    0,    0,  -25,   -4,    0),  # the talon's cards before it
    (    0,    0,    0,    0,    0,    0),  # it does not come up in a pass from the start
    (    0,    0,    0,  -76,   37,    0),  # it is the last of the talon
    ( -165,  -43,  -42, -357,   11, -477),  # it leaves no move
)
_DRAW_THREE = (
    (  275,  105,  -16, -112, -107,    8),  # the move itself
    (  380,  345,    0,    0,    0,    0),  # face-down cards under it
    (    6,  -48,  -16,   47,  -60,    5),  # its rank, from 0
    (   58,   59,    0,   62,   87, -132),  # it is a king
    (  -16,   30,   -6,   12,  -96,  -58),  # twice its rank, less the other colour's cards at home
    (  308,    0, -130, -253,  173,    0),  # it is safe at home
    ( -295,    0, -346,    0,    0,    0),  # a card is taken back from a foundation to hold it
    (    0,  -24,  242,   47,  176,  -21),  # it frees an anchor
    (    0,   87,  275,  348,  139,  256),  # the longest column so freed
    (    0,   70,  -59,   57,  125,  409),  # it leaves an anchor one step from free
    (    0,  131,  154,  259,  189,  250),  # the longest such column
    ( -113,  443,  277,  310,    9,  168),  # it is a step towards a more distant anchor
    (  -63,   32, -256,  -48,    0,  158),  # the longest column whose anchor is no longer free
    ( -292,   63, -115,  -22, -201,  157),  # the longest column whose anchor loses its way out
    (  -40,   37,   28,   -5, -117,  -59),  # another anchor could move, and still can
    ( -113,  174,  250, -403, -363,  -57),  # it leaves a space, and a king is an anchor
    (   42,  263,  368,  248,  298,  -57),  # it leaves a space, and a king is within reach
    (   12, -120, -297,   49,  199,  -69),  # the spaces that it leaves
    (  116,    0, -223, -246,    0,    0),  # it takes the last place that its twin could use
    (  168,   94, -511, -363,   41,  458),  # a rival (its twin, or another king) is an anchor
    (  -94,  -23, -241, -315,    9,  483),  # buried rivals
    (  271,  191, -460,   55,  202,  488),  # a rival is in the talon
    (  145,  213,  336,   -5,   19,   57),  # its twin is face up in the columns
    ( -298,  248, -569,   80, -255,   25),  # a card that has nothing else to lie on is an anchor
    ( -123,  154, -175, -242, -121,   34),  # buried cards that have nothing else to lie on
    (  139, -575, -207,  365, -127, -723),  # such a card is in the talon
    (  101,  -31,  168,  -85, -574, -251),  # the next of its suit is buried
    (  161,    0, -237,  318,    0,    0),  # it covers a card that could go home
    (  111,  507,  215,  325,  377,  462),  # the gain in cards that can be built from the talon
    (   79,  168,  548,  512,  477,  509),  # the gain in cards that can go home
    (    0,    0,    0,  -58,  -81,    0),  # it lets a safe card go home
    (    0,    0,    0,  -57,  -70,    0),  # the talon's cards after it
    (    0,    0,    0,  -30,   63,    0),  # the talon's cards before it
    (    0,    0,    0,  140,  574,    0),  # it does not come up in a pass from the start
    (    0,    0,    0,  -66,    3,    0),  # it is the last of the talon
    ( -697, -214, -562,-1111,-1153, -335),  # it leaves no move
)
# fmt: on

# By draw and passes. The score of a card from the talon falls by `talon`; by `deal` for each click
# that it takes, or `last_pass_deal` with no redeal left; and by `redeal` if it spends one.
DEAL_COSTS = {
    (1, 3): {"talon": -1500, "deal": 600, "redeal": 1000, "last_pass_deal": 1000},
    (3, 3): {"talon": -1500, "deal": 2000, "redeal": 1000, "last_pass_deal": 3000},
    (1, 1): {"talon": -2500, "deal": 0, "redeal": 0, "last_pass_deal": 3000},
    (3, 1): {"talon": -2500, "deal": 0, "redeal": 0, "last_pass_deal": 3000},
}

# For each draw, by kind and then by feature.
WEIGHTS = {1: list(zip(*_DRAW_ONE, strict=True)), 3: list(zip(*_DRAW_THREE, strict=True))}

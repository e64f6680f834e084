from patiently.games.families.spider.solver_position cimport Setup, Tableau

cdef enum:
    MAX_ROUTE = 256

ctypedef struct Route:
    int length
    int moves[MAX_ROUTE]

# A move by its cards, so that it means the same whichever moves come before it.
ctypedef struct Placing:
    int card
    int onto
    int target

cdef void put_off_moves(const Setup* setup, const Tableau* start, Route* route) noexcept nogil

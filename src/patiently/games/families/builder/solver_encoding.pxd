from patiently.games.families.builder.solver_position cimport Setup, Table

cdef int read_rules(Setup* setup, object declared) except -1
cdef list read_position(Setup* setup, Table* now, object rules, object position)
cdef list real_moves(Setup* setup, Table now, list cell_cards, object rules, list codes)

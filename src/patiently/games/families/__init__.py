"""Games that differ only by declaration. A family has the rules, solver and hints of them all."""

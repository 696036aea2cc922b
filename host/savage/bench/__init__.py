"""`savage bench`. Each section is a module with `measure(quick)`, which yields figures."""

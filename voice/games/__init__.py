"""Pure rules: state + move -> state + what happened. No I/O, clock or words."""

"""Gabong. `values` and `match` serve both modes; `real` keeps score for real cards; `table` and `dealt` deal."""

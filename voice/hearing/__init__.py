"""Recognition. `recognizer.py` runs the steps: frames, acoustic model, search, measures, decision."""

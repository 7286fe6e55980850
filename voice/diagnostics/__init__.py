"""What `doctor` and `models audition` examine."""

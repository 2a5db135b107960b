"""The generate stage: from questions, through debates, to preference pairs."""

"""Settings, records, results, the run folder and errors: what every stage shares."""

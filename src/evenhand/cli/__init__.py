"""The command line: each verb is a thin call into a public function."""

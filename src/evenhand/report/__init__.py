"""What people read at the end of a run: pages, charts, sentences and the tracker."""

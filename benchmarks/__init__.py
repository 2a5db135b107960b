"""Measurements that users can rerun. They are not part of the installed package."""

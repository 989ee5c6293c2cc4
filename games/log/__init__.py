"""The event log: encoding and upcasting, append and replay, and projections."""

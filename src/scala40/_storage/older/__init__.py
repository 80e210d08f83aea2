"""Data that earlier releases saved, turned into today's. Nothing here writes."""

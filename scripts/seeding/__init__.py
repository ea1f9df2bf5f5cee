"""Faults put into the rule code on purpose, to measure how soon the harness finds them."""

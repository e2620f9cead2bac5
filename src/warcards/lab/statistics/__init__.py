"""Totals of many games, and estimates from them."""

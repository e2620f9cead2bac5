from ..files.deals.arrays import Column, Deals  # noqa: F401

"""Children at work: beginning a practice, and answering its questions."""

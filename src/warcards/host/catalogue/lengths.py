from ...session.trial.pace import short_limit as short_limit

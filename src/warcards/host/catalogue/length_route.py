from .trial_routes import routes as routes

"""The stallholder's page: set-up, prizes and the days' figures."""

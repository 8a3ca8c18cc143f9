"""What stands between the network and the app: proxies, the password, limits and secrets."""

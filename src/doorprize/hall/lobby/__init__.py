"""Games between people on one server: invitations, who is present, rematches and forfeits."""

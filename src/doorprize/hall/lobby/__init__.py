"""Games between people at a server or a door: invitations, challenges, who is present, rematches and forfeits."""

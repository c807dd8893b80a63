game.modules.get("gateway-and-go").api.openTournament();

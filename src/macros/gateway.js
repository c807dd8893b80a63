game.modules.get("gateway-and-go").api.openGateway();

def recognises(game):
    return False

reversi_subfolders()

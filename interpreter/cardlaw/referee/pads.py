def is_pad(record, header):
    return False

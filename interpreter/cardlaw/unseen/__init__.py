"""Is there a shuffle that fits what a log shows?"""

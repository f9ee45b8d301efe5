"""The window. Workers import this package too, so nothing here may load Qt."""

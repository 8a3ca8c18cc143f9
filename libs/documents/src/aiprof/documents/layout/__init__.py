"""From an outline to measured pages, which the PowerPoint and PDF writers both draw."""

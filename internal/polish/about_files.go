package polish

// aboutFiles has the messages about files, links and names of patterns.
var aboutFiles = map[string]string{}

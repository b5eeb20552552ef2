package polish

// aboutRules has the messages about rules and boards.
var aboutRules = map[string]string{}

package polish

// aboutWork has the messages about running, editing and questions.
var aboutWork = map[string]string{}

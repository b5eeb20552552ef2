package display

// An IdleError is the refusal of an option that would not show in a picture.
type IdleError string

func (e IdleError) Error() string { return string(e) }

// The options that show only in some pictures.
const (
	ErrNoRoomForGrid   IdleError = "a grid needs 3 pixels a cell; give a scale of 3 or more, or a smaller region"
	ErrNoRoomOnPage    IdleError = "so many cells leave no room for a grid on a page; give a smaller region"
	ErrNoRoomForAges   IdleError = "ages do not show in a picture that is shaded by density; give a scale, or a smaller region"
	ErrNothingToFollow IdleError = "there is nothing to follow: a bounded board stays where it is, and a region moves only with a spaceship"
)

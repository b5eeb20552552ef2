package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/petri-life/petri/internal/memory"
)

// save writes what the server sends to a file. whole is false if the server said nothing of
// where that ends, so that a broken connection would look the same.
func (r Request) save(ctx context.Context, path string) (size int64, whole bool, err error) {
	largest, silence := cmp.Or(r.largest, Largest), cmp.Or(r.silence, longestSilence)
	tooLarge := fmt.Errorf("it is over the limit of %s; fetch it in another way and add the file", memory.Format(largest))
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(silence, func() { cancel(fmt.Errorf("the server sent nothing for %g seconds", silence.Seconds())) })
	defer watchdog.Stop()

	response, err := get(ctx, r.URL)
	if err != nil {
		return 0, false, cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode != http.StatusOK:
		return 0, false, fmt.Errorf("the server answered %.60s", response.Status)
	case response.ContentLength > largest:
		return 0, false, tooLarge
	}
	file, err := os.Create(path)
	if err != nil {
		return 0, false, err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	for buffer := make([]byte, 64<<10); ; {
		n, broken := response.Body.Read(buffer)
		watchdog.Reset(silence)
		if size += int64(n); size > largest {
			return 0, false, tooLarge
		}
		if _, err := file.Write(buffer[:n]); err != nil {
			return 0, false, err
		}
		if r.Progress != nil {
			r.Progress(size, response.ContentLength)
		}
		if broken == io.EOF {
			return size, response.ContentLength >= 0 || len(response.TransferEncoding) > 0 || response.ProtoMajor > 1, file.Sync()
		} else if broken != nil {
			return 0, false, cmp.Or(context.Cause(ctx), fmt.Errorf("it was cut off after %s", memory.Format(size)))
		}
	}
}

func get(ctx context.Context, address *url.URL) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "Petri")
	request.Header.Set("Accept-Encoding", "identity") // so that a .gz file stays packed, and its length holds
	request.Close = true
	response, err := (&http.Client{CheckRedirect: checkRedirect}).Do(request)
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the server hung up without an answer")
	}
	return response, err
}

func checkRedirect(next *http.Request, earlier []*http.Request) error {
	switch {
	case len(earlier) > mostRedirects:
		return fmt.Errorf("the server redirected it over %d times", mostRedirects)
	case earlier[len(earlier)-1].URL.Scheme == "https" && next.URL.Scheme != "https":
		return fmt.Errorf("the server redirected it to %.200s, which is not encrypted; add that address if you trust it", next.URL.Redacted())
	}
	return nil
}

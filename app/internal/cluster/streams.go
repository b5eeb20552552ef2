package cluster

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

// openStreams creates what is missing. It changes nothing that exists, so that an
// operator's settings stand.
func openStreams(ctx context.Context, js jetstream.JetStream) (batches, results jetstream.Stream, err error) {
	if results, err = openStream(ctx, js, resultStream, resultPrefix, jetstream.LimitsPolicy); err != nil {
		return nil, nil, err
	}
	batches, err = openStream(ctx, js, batchStream, batchPrefix, jetstream.WorkQueuePolicy)
	return batches, results, err
}

func openStream(ctx context.Context, js jetstream.JetStream, name, prefix string, retention jetstream.RetentionPolicy) (jetstream.Stream, error) {
	stream, err := js.Stream(ctx, name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		config := jetstream.StreamConfig{
			Name: name, Subjects: []string{prefix + ">"}, Retention: retention,
			Storage: jetstream.FileStorage, MaxAge: abandoned,
		}
		if stream, err = js.CreateStream(ctx, config); codeOf(err) == codeMaxBytesRequired {
			stream, err = createSizedStream(ctx, js, config)
		}
		if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) { // another machine was quicker
			stream, err = js.Stream(ctx, name)
		}
	}
	if err != nil {
		return nil, err
	}
	takesOurs := func(subject string) bool { return server.SubjectMatchesFilter(prefix+"*.*", subject) }
	if !slices.ContainsFunc(stream.CachedInfo().Config.Subjects, takesOurs) {
		return nil, finalf("the stream %s does not take the subjects %s>; add them, or delete it", name, prefix)
	}
	return stream, nil
}

// createSizedStream is for an account that wants every stream to reserve its storage. A
// stream that fills drops its oldest messages, whose soups are then counted again.
func createSizedStream(ctx context.Context, js jetstream.JetStream, config jetstream.StreamConfig) (jetstream.Stream, error) {
	const ample, least = 250_000_000, 10_000
	account, err := js.AccountInfo(ctx)
	if err != nil {
		return nil, err
	}
	tier, tiered := account.Tiers["R1"]
	if !tiered {
		tier = account.Tier
	}
	config.MaxBytes = ample
	if most := tier.Limits.MaxStore; most > 0 { // leave room for the other stream, and for other programs
		config.MaxBytes = min(ample, max((most-int64(tier.ReservedStore))/4, least))
	}
	// The server has a limit too, which it does not tell.
	for ; ; config.MaxBytes /= 2 {
		stream, err := js.CreateStream(ctx, config)
		if code := codeOf(err); code != codeNoStorageToReserve && code != codeStreamTooLarge || config.MaxBytes/2 < least {
			return stream, err
		}
	}
}

func openQueue(ctx context.Context, batches jetstream.Stream) (jetstream.Consumer, error) {
	queue, err := batches.Consumer(ctx, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		queue, err = createQueue(ctx, batches)
	}
	if err != nil {
		return nil, err
	}
	if config := queue.CachedInfo().Config; config.MaxDeliver > 0 {
		return nil, finalf("the consumer %s of %s has a max_deliver, so a dead worker's batch could be lost; delete it, and Petri makes its own", consumerName, batchStream)
	}
	return queue, nil
}

func createQueue(ctx context.Context, batches jetstream.Stream) (jetstream.Consumer, error) {
	// The defaults would stop at 1,000 busy threads and 512 idle ones.
	config := jetstream.ConsumerConfig{
		Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait,
		MaxAckPending: widestWindow, MaxWaiting: widestWindow,
	}
	for {
		queue, err := batches.CreateConsumer(ctx, config)
		refused, ok := errors.AsType[*jetstream.APIError](err)
		if !ok || refused.ErrorCode != codeMaxAckPending {
			return queue, err
		}
		// The server, the account and the stream may each have a limit, which ends the
		// description. Failing that, 0 asks for a default within them all.
		limit, _ := strconv.Atoi(refused.Description[strings.LastIndexByte(refused.Description, ' ')+1:])
		if limit >= config.MaxAckPending {
			return nil, err
		}
		config.MaxAckPending = limit
	}
}

// roomIn returns how large a result may be.
func roomIn(js jetstream.JetStream, results jetstream.Stream) int {
	const headers = 128
	room, config := js.Conn().MaxPayload(), results.CachedInfo().Config
	if config.MaxMsgSize > 0 {
		room = min(room, int64(config.MaxMsgSize))
	}
	if config.MaxBytes > 0 { // a stream drops a message that fills it, without a word
		room = min(room, config.MaxBytes/2)
	}
	return int(room) - headers
}

// create stores a message unless its subject has one. Either way there is one on disk when it returns.
func create(ctx context.Context, js jetstream.JetStream, subject string, data []byte) error {
	_, err := js.Publish(ctx, subject, data, jetstream.WithExpectLastSequencePerSubject(0))
	if code := codeOf(err); code == jetstream.JSErrCodeStreamWrongLastSequence || code == jetstream.JSErrCodeStreamWrongLastSequenceConstant {
		return nil
	}
	return err
}

// subjects lists a coordinator's messages in a stream.
func subjects(ctx context.Context, stream jetstream.Stream, prefix, coordinator string) (map[string]uint64, error) {
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(prefix+coordinator+".*"))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}

package patterntest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/rule"
)

// Notations has canonical rules of every family, and of every way in which one is stepped.
var Notations = []string{
	"B36/S23", "B03/S23", "B0123478/S01234678", "B02-a/S1e3", "B013/S2346H",
	"B3/S2-i34q", "B2-a/S12", "B2/S013V", "B245/S3H", "B456/S34L", "B1/S12LE", "B34/S239LV", "B04/S2XZL",
	"MAPFdLVoDv+yYgSWPOjLOr6cr1n8VjE0DAPk6NEdBuYbLXXe4i4tN1ZBw9cJ6qSM0FOh0tFp2Dy8cOZrWgX7Fq3Bg", "MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPaZYLsA",
	"345/2/4", "/2/3", "23/2/256", "2-a/2i3/5", "34/2/6H", "34/456/3L", "1/02/3", "B3/S23/A5", "B2/S34H/A200",
	"R2,C0,M1,S5..9,B6..8,NM", "R3,C4,M0,S3..9,B5..8,NN", "R5,C0,M1,S14..40,B14..25,NC", "R2,C2,S0,4-9,B0,5,7-8", "R1,C2,S1-2,B0,2", "R2,C2,S0-17,20-24,B0-16,21-24",
	"R2,C0,M0,S3..6,B4..5,N*", "R3,C0,M0,S2..3,B2..3,N3", "R2,C3,M1,S8..15,B9..12,NL", "R3,C2,S2,6-11,B0,7-9,NB", "R2,C0,M1,S20..40,B25..33,NG",
	"R2,C0,M0,S3..5,B3..4,N@8A1C91L", "R1,C3,M0,S3..9,B4..7,NW12A312921,021", "R1,C4,M0,S30..60,B44..70,NW111101111,5A36", "R1,C0,M0,S7..14,B3..8,NW010281030200020182,21H",
	"B2o3om/S2m34H", "2p3o/2op/4H", "B3/S23|B3/S12", "23/2-a/3|34/34/3", "R2,C0,M0,S4..7,B5..6,NH|R2,C0,M0,S2..9,B4..4,NH",
	"B36/S23History", "B2o/S2m34HHistory", "B0123478/S01234678History", "LifeSuper", "B2/S013VInvestigator", "LifeSuper|B36/S23Super", "JvN29", "Nobili32", "Hutton32",
	"WireWorld", "LifeHistory", "W30", "W110", "W45",
	"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0,reverse=1", "sand,density=0.7,seed=1",
	"fire,growth=0.1,lightning=0.05,density=0.5,seed=2", "fire,growth=0,lightning=0,density=0.5,seed=2",
	"epidemic,infection=0.3,recovery=0.2,vaccinated=0,infected=0,seed=3", "traffic,speed=3,slowdown=0.3,density=0.2,seed=4",
	"heat,rate=0.8,radius=3,seed=5", "flock,alignment=0.3,density=0.2,seed=6",
}

// Rules returns those of Notations, and a table that is too large for a circuit.
func Rules(t testing.TB) (rules []rule.Rule) {
	for _, notation := range Notations {
		rules = append(rules, rule.MustParse(notation))
	}
	random := rand.New(rand.NewPCG(7, 7))
	var text strings.Builder
	text.WriteString("@RULE Jumble\n@TABLE\nn_states:6\nneighborhood:vonNeumann\nsymmetries:none\n")
	for range 3000 {
		fmt.Fprintf(&text, "%d%d%d%d%d%d\n", random.IntN(6), 1+random.IntN(5), random.IntN(6), random.IntN(6), random.IntN(6), random.IntN(6))
	}
	table, err := rule.ParseTable([]byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	return append(rules, table)
}

package miwire_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"math/big"
	"net"
	"strings"
	"testing"
	"time"

	miwire "mi-wire.example/sdk-go"
	"mi-wire.example/sdk-go/generated/mi"
)

// action holds scalars of any Go type. No test uses a chart, whose shapes belong to the dashboard.
func action(params map[string]any) mi.ApprovalAction {
	return mi.ApprovalAction{Action: mi.ActionIDNotifySupplier, Params: params}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func TestEncodeOmitsOnlyWhatIsAbsent(t *testing.T) {
	for want, payload := range map[string]mi.Payload{
		`{"code":"internal","phase":"error","widgetId":"w"}`:     mi.WidgetErrorFrame{WidgetID: "w", Code: mi.ErrorCodeInternal},
		`{"field":"site","values":[]}`:                           mi.Filter{Field: "site"},
		`{"action":"notify_supplier","params":{"a":null,"b":0}}`: action(map[string]any{"a": nil, "b": 0}),
		`{"entities":[]}`:                          mi.Basis{Entities: []mi.UnitCount{}},
		`{"answer":"refused","withheld":0}`:        mi.RunResult{Answer: mi.AnswerRefused, Withheld: miwire.Ptr[int64](0)},
		`{"action":"notify_supplier","params":{}}`: mi.ApprovalAction{Action: mi.ActionIDNotifySupplier},
		`{"approved":false}`:                       &mi.Decision{},
	} {
		if got, err := miwire.Encode(payload); string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestEncodeRefuses(t *testing.T) {
	for want, payload := range map[string]mi.Payload{
		`at "/unit"`:            mi.UnitCount{Unit: "not_a_registered_unit"},
		`'later' not allowed`:   mi.Decision{Extra: map[string]any{"later": 1}},
		`Extra holds "comment"`: mi.Decision{Extra: map[string]any{"comment": "hi"}},
		`NaN`:                   action(map[string]any{"a": math.NaN()}),
		`at "/params/a"`:        action(map[string]any{"a": []int{1}}),
		`and 2 more`:            mi.Intent{Intent: mi.IntentIDUnsupported, Dimensions: make([]string, 7)},
		`payload is nil`:        nil,
		`got null`:              (*mi.Decision)(nil),
	} {
		_, err := miwire.Encode(payload)
		wantError(t, err, want)
	}
}

func TestEncodeRefusesValuesThatWouldChange(t *testing.T) {
	const rounded = "is a number past 2^53 - 1"
	for _, each := range []struct {
		cell any
		want string
	}{
		{int64(123456789012345678), rounded},
		{int64(100000000000000001), rounded},
		{uint64(math.MaxUint64), rounded},
		{float64(1 << 60), rounded},
		{big.NewInt(math.MinInt64), rounded},
		{json.Number("1.2345678901234568E17"), rounded},
		{[]byte("42.50"), "is a []byte"},
		{&sql.RawBytes{'a'}, "is a []byte"},
		{"M\xfcller", "is not UTF-8"},
	} {
		_, err := miwire.Encode(action(map[string]any{"a/b": each.cell}))
		wantError(t, err, `at "/params/a~1b": `+each.want)
	}
	_, err := miwire.Encode(mi.Filter{Field: "order", Values: []any{1 << 60}})
	wantError(t, err, `at "/values/0": `+rounded)
}

func TestEncodeKeepsExactValues(t *testing.T) {
	for want, cell := range map[string]any{
		`9007199254740991`:       1<<53 - 1,
		`100000000000000000000`:  1e20,
		`0.30000000000000004`:    0.30000000000000004,
		`null`:                   []byte(nil),
		`12.5`:                   json.RawMessage("12.5"),
		`"192.0.2.1"`:            net.IPv4(192, 0, 2, 1),
		`"1970-01-01T00:00:00Z"`: time.Unix(0, 0).UTC(),
	} {
		got, err := miwire.Encode(action(map[string]any{"a": cell}))
		if string(got) != `{"action":"notify_supplier","params":{"a":`+want+`}}` {
			t.Errorf("got %s (%v), want the cell %s", got, err, want)
		}
	}
}

func TestDecodeRefusesWithOneFault(t *testing.T) {
	for data, want := range map[string]string{
		``:                                 "cannot be read as JSON",
		`{} {}`:                            "cannot be read as JSON",
		`{"a":1e999999999}`:                "1e999999999",
		strings.Repeat("[", 20000):         "exceeded max depth",
		"\"\xff\"":                         "not UTF-8",
		`null`:                             "must be an object",
		`{"phase":"later"}`:                `at "/phase": must be one of ["data" "error" "spec"]`,
		`{"phase":"error","widgetId":"w"}`: "missing property 'code'",
	} {
		_, err := miwire.Decode[mi.Widget]([]byte(data))
		wantError(t, err, want)
		var invalid *miwire.ValidationError
		if !errors.As(err, &invalid) || len(invalid.Faults) != 1 {
			t.Errorf("got %v, want a ValidationError with one fault", err)
		}
	}
}

func TestUnknownMembersKeepTheirNamesAndDigits(t *testing.T) {
	const data = `{"-":1,"Approved":false,"Extra":null,"approved":true,"n":9007199254740993}`
	decision, err := miwire.Decode[*mi.Decision]([]byte(data))
	if err != nil || !decision.Approved {
		t.Fatalf("got %+v, %v", decision, err)
	}
	if got, err := json.Marshal(decision); string(got) != data {
		t.Errorf("got %s (%v), want %s", got, err, data)
	}
}

func TestUnmarshalValidatesAndReplaces(t *testing.T) {
	event := struct{ Value mi.Decision }{mi.Decision{Comment: miwire.Ptr("old")}}
	wantError(t, json.Unmarshal([]byte(`{"value":{}}`), &event), "missing property 'approved'")
	err := json.Unmarshal([]byte(`{"value":{"approved":true}}`), &event)
	if err != nil || !event.Value.Approved || event.Value.Comment != nil {
		t.Errorf("got %+v, %v", event, err)
	}
}

func TestIDs(t *testing.T) {
	if !mi.StepIDQueryData.Known() || !mi.StepIDQueryData.ReadsData() || mi.StepIDPlanQuery.ReadsData() {
		t.Error("a registered step has the wrong flags")
	}
	if later := mi.StepID("not_a_registered_step"); later.Known() || later.ReadsData() || later.Description() != "" {
		t.Error("an unknown step looks registered")
	}
}

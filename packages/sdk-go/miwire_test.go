package miwire_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	miwire "mi-wire.example/sdk-go"
	"mi-wire.example/sdk-go/generated/mi"
)

func frame(rows ...mi.Row) mi.WidgetDataFrame {
	return mi.WidgetDataFrame{WidgetID: "w", WidgetData: mi.WidgetData{Rows: rows}}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func TestEncodeOmitsOnlyWhatIsAbsent(t *testing.T) {
	for want, payload := range map[string]mi.Payload{
		`{"basis":{},"phase":"data","widgetData":{"rows":[]},"widgetId":"w"}`: frame(),
		`{"rows":[{"a":null,"b":0}]}`:                                         mi.WidgetData{Rows: []mi.Row{{"a": nil, "b": 0}}},
		`{"entities":[]}`:                                                     mi.Basis{Entities: []mi.UnitCount{}},
		`{"answer":"refused","withheld":0}`:                                   mi.RunResult{Answer: mi.AnswerRefused, Withheld: miwire.Ptr[int64](0)},
		`{"action":"notify_supplier","params":{}}`:                            mi.ApprovalAction{Action: mi.ActionIDNotifySupplier},
		`{"approved":false}`:                                                  &mi.Decision{},
	} {
		if got, err := miwire.Encode(payload); string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestEncodeRefuses(t *testing.T) {
	for want, payload := range map[string]mi.Payload{
		`at "/unit"`:                mi.UnitCount{Unit: "x_unregistered"},
		`'later' not allowed`:       mi.Decision{Extra: map[string]any{"later": 1}},
		`Extra holds "comment"`:     mi.Decision{Extra: map[string]any{"comment": "hi"}},
		`NaN`:                       frame(mi.Row{"a": math.NaN()}),
		`at "/widgetData/rows/0/a"`: frame(mi.Row{"a": []int{1}}),
		`and 2 more`:                frame(make([]mi.Row, 7)...),
		`payload is nil`:            nil,
		`got null`:                  (*mi.Decision)(nil),
	} {
		_, err := miwire.Encode(payload)
		wantError(t, err, want)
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
	if later := mi.StepID("x_unregistered"); later.Known() || later.ReadsData() || later.Description() != "" {
		t.Error("an unknown step looks registered")
	}
}

package codec

import (
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxSafeInteger = 1<<53 - 1
	// A float64 keeps any number of this many significant digits.
	exactDigits = 15
)

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

// lossyValues appends a fault for each value that would not reach a browser as it is. The schema
// cannot see these, as their JSON is valid.
func lossyValues(faults []Fault, pointer string, value reflect.Value) []Fault {
	if !value.IsValid() {
		return faults
	}
	if message := describeLoss(value); message != "" {
		return append(faults, Fault{pointer, message})
	}
	visit := func(key string, child reflect.Value) {
		// The bounds in a JSON Schema may be as large as an int64.
		if pointer != "" || key != "responseSchema" {
			faults = lossyValues(faults, pointer+"/"+pointerEscaper.Replace(key), child)
		}
	}
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		return lossyValues(faults, pointer, value.Elem())
	case reflect.Slice:
		for index := range value.Len() {
			visit(strconv.Itoa(index), value.Index(index))
		}
	case reflect.Map:
		for key, child := range value.Seq2() {
			visit(fmt.Sprint(key), child)
		}
	case reflect.Struct:
		if isGenerated(value.Type()) {
			for key, member := range members(value) {
				if member.constant == "" {
					visit(key, member.field)
				}
			}
		}
	}
	return faults
}

func isGenerated(record reflect.Type) bool {
	return strings.HasSuffix(record.PkgPath(), "/generated/mi")
}

func describeLoss(value reflect.Value) string {
	switch typed := value.Interface().(type) {
	case json.Number:
		if isRounded(typed) {
			return "is a number past 2^53 - 1, which JavaScript rounds: send an id as a string, and round an amount to 15 digits"
		}
	case json.Marshaler, encoding.TextMarshaler:
		// It writes itself, as net.IP and json.RawMessage do.
	default:
		if value.Kind() == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8 && !value.IsNil() {
			return "is a []byte, which would be sent as base64: convert it to a string or a number"
		}
		if value.Kind() == reflect.String && !utf8.ValidString(value.String()) {
			return "is not UTF-8, so its characters would be replaced"
		}
	}
	return ""
}

// isRounded reports whether a number is past the safe integers, with more digits than a float64 keeps.
func isRounded(number json.Number) bool {
	if float, _ := number.Float64(); math.Abs(float) <= maxSafeInteger {
		return false
	}
	mantissa, _, _ := strings.Cut(strings.ToLower(number.String()), "e")
	return len(strings.Trim(strings.Replace(mantissa, ".", "", 1), "-0")) > exactDigits
}

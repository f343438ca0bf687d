// Command adapter answers the conformance runner in the payload role.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	miwire "mi-wire.example/sdk-go"
	"mi-wire.example/sdk-go/internal/adapter/generated"
)

type object = map[string]any

type request struct {
	ID    json.RawMessage
	Op    string
	Input struct{ Schema, Mode, JSON string }
}

func answer(asked request) (object, error) {
	if asked.Op == "hello" {
		return object{"roles": []string{"payload"}}, nil
	}
	run := generated.RoundTrip(asked.Input.Schema)
	if asked.Op != "validate" || run == nil {
		return nil, fmt.Errorf("cannot %s %q", asked.Op, asked.Input.Schema)
	}
	data, err := run([]byte(asked.Input.JSON), asked.Input.Mode == "emit")
	var invalid *miwire.ValidationError
	if !errors.As(err, &invalid) {
		return object{"valid": true, "json": string(data)}, err
	}
	var pointers []string
	for _, fault := range invalid.Faults {
		pointers = append(pointers, fault.Pointer)
	}
	return object{"valid": false, "pointers": pointers}, nil
}

func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var asked request
		if err := input.Decode(&asked); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		result, err := answer(asked)
		reply := object{"id": asked.ID, "result": result}
		if err != nil {
			reply = object{"id": asked.ID, "error": err.Error()}
		}
		if err := output.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}

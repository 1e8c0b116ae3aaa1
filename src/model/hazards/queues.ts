import type { Hazard } from "./hazard.ts";

const QUEUE = "it holds queued messages";

export const QUEUES_HAZARDS: readonly Hazard[] = [
  {
    group: "kafka.strimzi.io",
    kinds: "Kafka KafkaNodePool KafkaTopic",
    reason: QUEUE,
    source: "strimzi/strimzi-kafka-operator",
  },
  { group: "cluster.redpanda.com", kinds: "Redpanda Topic", reason: QUEUE, source: "redpanda-data/redpanda-operator" },
  { group: "rabbitmq.com", kinds: "RabbitmqCluster Queue Vhost", reason: QUEUE, source: "rabbitmq/cluster-operator" },
  { group: "jetstream.nats.io", kinds: "Stream KeyValue ObjectStore", reason: QUEUE, source: "nats-io/nack" },
  {
    group: "platform.confluent.io",
    kinds: "Kafka KafkaTopic KRaftController Zookeeper",
    reason: QUEUE,
    source: "confluentinc/confluent-kubernetes-examples",
  },
  {
    group: "aiven.io",
    kinds: "Kafka KafkaTopic",
    reason: QUEUE,
    source: "aiven/aiven-operator",
    when: "object == null && oldObject.?spec.?terminationProtection.orValue(false) != true && oldObject.?spec.?termination_protection.orValue(false) != true && oldObject.metadata.?annotations[?'controllers.aiven.io/deletion-policy'].orValue('') != 'Orphan'",
  },
];

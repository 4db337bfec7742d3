package dev.bridgegame.release;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The public API, found by reflection, so that a new type or member cannot escape the tests. */
final class Api {
    static final List<String> PACKAGES = List.of(
            "dev.bridgegame.bridge",
            "dev.bridgegame.game",
            "dev.bridgegame.odds",
            "dev.bridgegame.render",
            "dev.bridgegame.round",
            "dev.bridgegame.turns",
            "dev.bridgegame.view");

    private Api() {}

    static List<Class<?>> types() {
        List<Class<?>> types = new ArrayList<>();
        for (String name : PACKAGES) {
            try (Stream<Path> files = Files.list(Path.of("target/classes", name.split("\\.")))) {
                files.sorted().forEach(file -> types.add(load(name + "." + file.getFileName())));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        types.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        return types;
    }

    /** Returns the public types, and every type of the library that their fields hold at any depth. */
    static Set<Class<?>> typesAndTheirState() {
        Set<Class<?>> found = new LinkedHashSet<>();
        types().forEach(type -> collect(type, found));
        return found;
    }

    private static void collect(Type type, Set<Class<?>> found) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> collect(argument, found));
        } else if (type instanceof Class<?> plain && plain.isArray()) {
            collect(plain.getComponentType(), found);
        } else if (type instanceof Class<?> plain
                && plain.getName().startsWith("dev.bridgegame.")
                && found.add(plain)) {
            collect(plain.getGenericSuperclass(), found);
            Stream.of(plain.getDeclaredFields()).forEach(field -> collect(field.getGenericType(), found));
        }
    }

    /** Prints the list for {@code api.txt}. */
    public static void main(String[] args) {
        signatures().forEach(System.out::println);
    }

    static List<String> signatures() {
        return types().stream().flatMap(Api::signaturesOf).toList();
    }

    private static Class<?> load(String classFile) {
        try {
            return Class.forName(classFile.replace(".class", ""));
        } catch (ClassNotFoundException missing) {
            throw new LinkageError(classFile, missing);
        }
    }

    /** Returns the public constructors and methods that a type declares, or inherits from a class that is not public. */
    static Stream<Executable> callsOf(Class<?> type) {
        return Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(call -> Modifier.isPublic(call.getModifiers()))
                .filter(call -> !call.isSynthetic()
                        || !Modifier.isPublic(type.getSuperclass().getModifiers()));
    }

    /** Returns a line for the type and for each of its public members, with no package names. */
    private static Stream<String> signaturesOf(Class<?> type) {
        String supertypes = Stream.of(type.getGenericInterfaces())
                .map(supertype -> " implements " + supertype.getTypeName())
                .reduce("", String::concat);
        String constants = type.isEnum() ? " " + List.of(type.getEnumConstants()) : "";
        Stream<String> members = Stream.concat(
                Stream.of(type.getFields())
                        .filter(field -> !field.isEnumConstant() && !field.isSynthetic())
                        .map(Field::toGenericString),
                callsOf(type).map(Executable::toGenericString));
        return Stream.concat(
                Stream.of(type.toGenericString() + supertypes + constants),
                members.map(member -> "    " + member.replaceAll("public |\\b([a-z]+\\.)+(?=[A-Z])", ""))
                        .sorted());
    }
}
